// What TypeScript's own description of browsers lacks, and the part of CodeMirror that is used.
interface FileSystemHandle {
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}
interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle>;
}
interface Window {
  showDirectoryPicker?(options: { mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  findButton(name: string): { x: number; y: number } | undefined;
  lastNotice(): string;
  CodeMirror: {
    (parent: HTMLElement, options: object): CodeMirrorView;
    Doc(text: string, mode: string | null): object;
  };
}

type CodePosition = { line: number; ch: number };
type CodeChange = { from: CodePosition; to: CodePosition; text: string[]; origin?: string };
interface CodeMirrorView {
  on(event: 'change', listener: (view: CodeMirrorView, change: CodeChange) => void): void;
  on(event: 'renderLine', listener: (view: CodeMirrorView, line: { text: string }, row: HTMLElement) => void): void;
  swapDoc(document: object): void;
  getValue(): string;
  getLine(number: number): string | undefined;
  lineCount(): number;
  posFromIndex(index: number): CodePosition;
  replaceRange(text: string, from: CodePosition, to: CodePosition, origin: string): void;
  setCursor(line: number, column: number): void;
  somethingSelected(): boolean;
  execCommand(name: string): void;
  scrollIntoView(place: null, margin: number): void;
  getScrollInfo(): { clientHeight: number };
  addLineClass(number: number, where: 'wrap', name: string): object;
  removeLineClass(line: object, where: 'wrap', name: string): void;
  addLineWidget(line: object, node: HTMLElement): { clear(): void };
  operation(work: () => void): void;
  refresh(): void;
  focus(): void;
}
