// The types of what Emscripten writes as ledgehop.js, as far as the site uses it.
declare global {
  interface FileNode {
    id: number;
    name: string;
    mode: number;
    mtime: number;
    ctime: number;
    usedBytes: number;
    contents: Record<string, FileNode>;
    stream_ops: object;
  }

  interface Files {
    ErrnoError: new (code: number) => Error;
    isDir(mode: number): boolean;
    lookupPath(path: string): { node: FileNode };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    close: (...parameters: unknown[]) => unknown;
    rename: (...parameters: unknown[]) => unknown;
    mkdir: (...parameters: unknown[]) => unknown;
    rmdir: (...parameters: unknown[]) => unknown;
    unlink: (...parameters: unknown[]) => unknown;
  }

  interface Program {
    FS: Files;
    callMain(parameters: string[]): void;
  }

  /** A packet of os::Channel. */
  interface Message {
    bytes: Uint8Array;
    type: number;
  }
}

export default function createProgram(settings: {
  page: object;
  printErr(line: string): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}): Promise<Program>;
