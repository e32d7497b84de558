// What TypeScript's own description of browsers lacks.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
interface Navigator {
  readonly audioSession?: { type: string };
  readonly keyboard?: { lock(codes: string[]): Promise<void>; getLayoutMap(): Promise<Map<string, string>> };
}
interface Uint8ArrayConstructor {
  fromBase64?: (text: string) => Uint8Array<ArrayBuffer>;
}
