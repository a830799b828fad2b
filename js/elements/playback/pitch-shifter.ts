// Compensates for the pitch change that a playback rate other than 1 causes.

interface StretchNode extends AudioWorkletNode {
  schedule(change: { active: boolean; semitones?: number }): Promise<unknown>;
  latency(): Promise<number>;
}

interface StretchModule {
  default: ((context: AudioContext) => Promise<StretchNode>) & { moduleUrl?: string };
}

export class PitchShifter {
  private constructor(
    readonly node: StretchNode,
    /** In seconds. */
    readonly latency: number,
  ) {}

  /** `moduleUrl` locates Signalsmith Stretch's ES module. */
  static async create(context: AudioContext, moduleUrl: string): Promise<PitchShifter> {
    const { default: createNode } = (await import(
      /* @vite-ignore */ /* webpackIgnore: true */ moduleUrl
    )) as StretchModule;
    // The default is a blob URL, which the content security policy forbids.
    createNode.moduleUrl = moduleUrl;
    const node = await createNode(context);
    return new PitchShifter(node, await node.latency());
  }

  start(speed: number): void {
    void this.node.schedule({ active: true, semitones: -12 * Math.log2(speed) });
    this.node.connect(this.node.context.destination);
  }

  stop(): void {
    void this.node.schedule({ active: false });
    this.node.disconnect();
  }
}
