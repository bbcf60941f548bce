/**
 * Logs a Java program's search. `log.rs` has the format.
 *
 * <p>This comes after the program, where nothing can be imported.
 */
final class Lockstep {
    private static final int MAX_EVENTS = 100_000, MAX_BYTES = 300_000, MAX_DEPTH = 3, MAX_ITEMS = 130;
    /** The arguments of the open calls, for each site. */
    private static final java.util.Map<Integer, java.util.Deque<String>> callers = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    private static final java.util.Set<String> logged = new java.util.HashSet<>();
    private static int events, written, lineOfCall;
    private static boolean isCut;

    private Lockstep() {}

    static <T> T note(int site, T value) {
        if (hasRoom()) write(new StringBuilder().append(site).append(' ').append(show(value)).toString());
        return value;
    }

    static <T> T at(int line, T value) {
        lineOfCall = line;
        return value;
    }

    static void enter(int site, Object[] values) {
        if (!callers.containsKey(site)) callers.put(site, new java.util.ArrayDeque<String>());
        java.util.Deque<String> open = callers.get(site);
        String own = "[]";
        if (hasRoom()) {
            own = show(values);
            StringBuilder line = new StringBuilder().append(site).append(" [").append(lineOfCall).append(',');
            String text = line.append(open.isEmpty() ? "[]" : open.peek()).append(',').append(own).append(']').toString();
            if (logged.add(text)) write(text);
        }
        lineOfCall = 0;
        open.push(own);
    }

    static void leave(int site) {
        callers.get(site).pop();
    }

    private static boolean hasRoom() {
        if (!isCut && (++events > MAX_EVENTS || written > MAX_BYTES)) {
            isCut = true;
            write("cut");
        }
        return !isCut;
    }

    private static void write(String line) {
        written += line.length() + 16;
        System.out.print("@lockstep ".concat(line).concat("\n"));
    }

    private static String show(Object value) {
        return show(new StringBuilder(), value, 0).toString();
    }

    private static StringBuilder show(StringBuilder text, Object value, int depth) {
        if (value instanceof Number) return text.append(((Number) value).longValue());
        if (value instanceof Character) return text.append((int) (Character) value);
        if (value instanceof Boolean) return text.append((Boolean) value ? 1 : 0);
        java.util.List<Object> items = value == null || depth > MAX_DEPTH ? null : items(value);
        text.append('[');
        for (int index = 0; items != null && items.size() <= MAX_ITEMS && index < items.size(); index++) {
            show(index > 0 ? text.append(',') : text, items.get(index), depth + 1);
        }
        return text.append(']');
    }

    /** The elements of an array, a collection or a row, or the fields of any other object. */
    private static java.util.List<Object> items(Object value) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value instanceof String) {
            // Letters alone are the moves so far, which would make every state differ.
            if (!((String) value).matches("[A-Za-z]*")) return items(((String) value).toCharArray());
        } else if (value instanceof java.util.List) {
            items.addAll((java.util.List<?>) value);
        } else if (value.getClass().isArray()) {
            // A table of visited states has three dimensions or more.
            if (value.getClass().getName().startsWith("[[[")) return items;
            int length = Math.min(java.lang.reflect.Array.getLength(value), MAX_ITEMS + 1);
            for (int index = 0; index < length; index++) items.add(java.lang.reflect.Array.get(value, index));
        } else {
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
                try {
                    items.add(field.get(value));
                } catch (IllegalAccessException hidden) {
                    items.add(null);
                }
            }
        }
        return items;
    }

    private static java.lang.reflect.Field[] fieldsOf(Class<?> type) {
        if (fields.containsKey(type)) return fields.get(type);
        boolean isOwn = type.getClassLoader() == Lockstep.class.getClassLoader();
        java.util.List<java.lang.reflect.Field> kept = new java.util.ArrayList<>();
        for (java.lang.reflect.Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            // A field of the object's own type is the state before it.
            boolean isState = !field.isSynthetic() && field.getType() != type;
            if (isOwn) field.setAccessible(true);
            if (isState && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) kept.add(field);
        }
        fields.put(type, kept.toArray(new java.lang.reflect.Field[0]));
        return fields.get(type);
    }
}
