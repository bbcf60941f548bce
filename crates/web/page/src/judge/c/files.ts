// A compiled program's files: any that it reads holds the input, and any that it writes is the output.

import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { decoding, type Streams } from "../protocol";

/** Its three standard streams, and its folder. */
export function descriptors(input: string, streams: Streams): Fd[] {
  const file = new File(new TextEncoder().encode(input), { readonly: true });
  class Input extends OpenFile {
    override fd_read(size: number) {
      streams.isRead = true;
      return super.fd_read(size);
    }
  }
  class Output extends ConsoleStdout {
    /** On a terminal the library writes each line by itself, which is slow. */
    override fd_fdstat_get() {
      if (streams.isLive) return super.fd_fdstat_get();
      return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
    }

    override fd_fdstat_set_flags() {
      return 0;
    }
  }
  const output = () => new Output(decoding((text) => streams.print(text)));
  class Folder extends PreopenDirectory {
    override path_open(_: number, path: string, flags: number) {
      const isWritten = flags & wasi.OFLAGS_CREAT;
      if (!path.startsWith("dev/")) (isWritten ? streams.writes : streams.reads).push(path);
      return { ret: 0, fd_obj: isWritten ? output() : new Input(file) };
    }
  }
  const errors = new Output(decoding((text) => streams.complain(text)));
  return [new Input(file), output(), errors, new Folder("/", new Map())];
}
