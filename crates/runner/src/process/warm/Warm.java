import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.jar.JarFile;

/** Runs a JVM program on many inputs, each with a class loader of its own. `mod.rs` has the protocol. */
public final class Warm {
    private static final int FINISHED = 0, CRASHED = 1, SLOW = 2, MOST_OUTPUT = 1 << 20;
    /** The first run also loads the library's classes. */
    private static final long FIRST_RUN_MS = 1000;
    private static final long LOOK_EVERY_MS = 5;
    /** The size of the buffer in the real `System.out`. */
    private static final int OUTPUT_BUFFER = 128;
    private static final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private static final Map<String, byte[]> classes = new HashMap<>();
    private static URLClassLoader files;
    private static volatile Run current;

    private Warm() {}

    public static void main(String[] arguments) throws Exception {
        File jar = new File(arguments[0], "Main.jar"), built = jar.exists() ? jar : new File(arguments[0]);
        files = new URLClassLoader(new URL[] {built.toURI().toURL()}, null);
        String jarsMain = built == jar ? mainClass(jar) : null;
        DataInputStream jobs = new DataInputStream(System.in);
        PrintStream results = System.out;
        long end = System.nanoTime() + Long.parseLong(arguments[1]) * 1_000_000, extra = FIRST_RUN_MS;
        Properties properties = System.getProperties();
        String[] before = new File(".").list();
        for (String header; System.nanoTime() < end && !(header = line(jobs)).isEmpty(); extra = 0) {
            String[] words = header.split(" ");
            byte[] input = new byte[Integer.parseInt(words[1])];
            jobs.readFully(input);
            for (int index = 3; index < arguments.length; index++) Files.write(Paths.get(arguments[index]), input);
            System.setProperties((Properties) properties.clone());
            Run run = current = new Run(input);
            boolean hasEnded = run.complete(jarsMain == null ? words[0] : jarsMain, Long.parseLong(arguments[2]) + extra);
            results.print(run.ending + " " + run.cpuNanoseconds() / 1000 + " " + run.printed.length + "\n");
            results.write(run.printed, 0, run.printed.length);
            results.flush();
            if (!hasEnded || !Arrays.equals(before, new File(".").list())) break;
        }
        Runtime.getRuntime().halt(0);
    }

    /** What the program calls in place of `System.exit`. */
    public static void exit(int status) {
        current.end(status == 0 ? FINISHED : CRASHED);
        throw new Error();
    }

    private static String mainClass(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static String line(InputStream input) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next; (next = input.read()) > 0 && next != '\n'; ) line.write(next);
        return line.toString("UTF-8");
    }

    /** One run: its streams, its threads and how it ended. */
    private static final class Run extends ThreadGroup {
        private final ByteArrayOutputStream output = new Bounded();
        /** The CPU time of each of its threads, when it was last seen. */
        private final Map<Thread, Long> cpu = new HashMap<>();
        private byte[] printed;
        private int ending;

        Run(byte[] input) {
            super("main");
            // As with the real streams, a closed input cannot be read, and a lone byte is not flushed.
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(new BufferedOutputStream(output, OUTPUT_BUFFER), true));
            System.setErr(new PrintStream(new Bounded()));
        }

        /** Whether all of its threads are gone. */
        boolean complete(String name, long millis) throws InterruptedException {
            new Thread(this, () -> {
                try {
                    java.lang.reflect.Method main = new Loader().loadClass(name).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    end(CRASHED);
                }
                look(Thread.currentThread());
            }, "main").start();
            for (Thread[] alive = new Thread[1]; enumerate(alive) > 0; ) {
                // The real machine would not wait for a daemon.
                if (alive[0].isDaemon()) end(CRASHED);
                alive[0].join(LOOK_EVERY_MS);
                Thread[] all = new Thread[activeCount()];
                for (int index = enumerate(all); index > 0; index--) look(all[index - 1]);
                if (alive[0].isAlive() && (alive[0].isDaemon() || cpuNanoseconds() > millis * 1_000_000)) {
                    end(SLOW);
                    if (!stop(alive[0])) return false;
                }
            }
            end(FINISHED);
            return true;
        }

        @SuppressWarnings("deprecation") // `threadId` needs Java 19.
        private synchronized void look(Thread thread) {
            cpu.merge(thread, Math.max(0, threads.getThreadCpuTime(thread.getId())), Math::max);
        }

        synchronized long cpuNanoseconds() {
            long total = 0;
            for (long time : cpu.values()) total += time;
            return total;
        }

        synchronized void end(int how) {
            if (printed != null) return;
            printed = output.toByteArray();
            ending = printed.length < MOST_OUTPUT ? how : CRASHED;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            end(CRASHED);
        }

        /** Java 20 and later cannot stop a thread. */
        private static boolean stop(Thread thread) throws InterruptedException {
            try {
                Thread.class.getMethod("stop").invoke(thread);
            } catch (ReflectiveOperationException error) {
                return false;
            }
            thread.join(FIRST_RUN_MS);
            return !thread.isAlive();
        }
    }

    private static final class Bounded extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (count < MOST_OUTPUT) super.write(bytes, start, length);
        }
    }

    /** Defines the program's classes anew, so that their static fields start afresh. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            byte[] bytes = name.startsWith("java.") ? null : classes.computeIfAbsent(name, Loader::read);
            return bytes == null ? super.loadClass(name, resolves) : defineClass(name, bytes, 0, bytes.length);
        }

        private static byte[] read(String name) {
            URL url = files.findResource(name.replace('.', '/') + ".class");
            if (url == null) return null;
            try (InputStream file = url.openStream()) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] block = new byte[1 << 14];
                for (int size; (size = file.read(block)) > 0; ) bytes.write(block, 0, size);
                return redirectExit(bytes.toByteArray());
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }

        /** Adds this class to the constant pool (JVM specification, 4.4), and points `System.exit` at it. */
        private static byte[] redirectExit(byte[] bytes) {
            ByteBuffer file = ByteBuffer.wrap(bytes);
            int[] starts = new int[file.getChar(8)];
            int at = 10;
            for (int index = 1; index < starts.length; index++) {
                int tag = bytes[starts[index] = at];
                if (tag == 1) at += 3 + file.getChar(at + 1);
                else if (tag == 5 || tag == 6) { at += 9; index++; }
                else at += tag == 15 ? 4 : tag == 7 || tag == 8 || tag == 16 || tag > 18 ? 3 : 5;
            }
            // A class and a name-and-type each start with the index of their name.
            java.util.function.IntFunction<String> nameAt = place -> {
                int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
                return new String(bytes, text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
            };
            for (int start : starts) {
                boolean isMethod = start > 0 && bytes[start] == 10;
                if (isMethod && nameAt.apply(start + 3).equals("exit") && nameAt.apply(start + 1).equals("java/lang/System")) {
                    file.putChar(start + 1, (char) (starts.length + 1));
                }
            }
            file.putChar(8, (char) (starts.length + 2));
            ByteBuffer longer = ByteBuffer.allocate(bytes.length + 10).put(bytes, 0, at);
            longer.put(new byte[] {1, 0, 4, 'W', 'a', 'r', 'm', 7}).putChar((char) starts.length);
            return longer.put(bytes, at, bytes.length - at).array();
        }
    }
}
