// Plays the game's sounds with Web Audio.

/** @typedef {import("./files.js").GameFiles} GameFiles */

export class Sound {
  /** @type {(name: string) => void} */
  onUndecodable = () => {};
  #context = new AudioContext({ latencyHint: "interactive" });
  #music = new GainNode(this.#context);
  #effects = new GainNode(this.#context);
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #decoded = new Map();
  /** @type {Map<string, {source?: AudioBufferSourceNode}>} By a loop's channel or an effect's key. */
  #voices = new Map();
  #files;

  /** @param {GameFiles} files */
  constructor(files) {
    this.#files = files;
    this.#music.connect(this.#context.destination);
    this.#effects.connect(this.#context.destination);
    // A browser keeps a page silent until the user has pressed something.
    for (const type of ["keydown", "pointerup", "touchend"])
      addEventListener(type, () => this.#context.resume());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#context.suspend() : this.#context.resume(),
    );
  }

  /** @param {number} music @param {number} effects Both from 0 to 1. */
  setVolumes(music, effects) {
    this.#music.gain.value = music;
    this.#effects.gain.value = effects;
  }

  /** @param {string} key @param {string} name A file, unless there are bytes. @param {Uint8Array} [bytes] */
  play(key, name, bytes) {
    if (this.#context.state !== "running") {
      // A pad sends no event, though some browsers count its press.
      if (navigator.userActivation?.isActive) this.#context.resume();
      return;
    }
    const sound = this.#decoded.get(key) ?? this.#decode(name, bytes);
    this.#decoded.set(key, sound);
    this.#start(key, sound, this.#effects, false);
  }

  /** @param {"music" | "ambience"} channel @param {string} name "" for silence. @param {Uint8Array} [bytes] */
  loop(channel, name, bytes) {
    const sound = name ? this.#decode(name, bytes) : undefined;
    this.#start(channel, sound, channel === "music" ? this.#music : this.#effects, true);
  }

  /** Gives nothing for a file that cannot be fetched, as when offline. @param {string} name @param {Uint8Array} [view] */
  async #decode(name, view) {
    const bytes = view?.slice() ?? (await this.#files.read(name).catch(() => undefined));
    const buffer = /** @type {ArrayBuffer | undefined} */ (bytes?.buffer);
    return (
      buffer && this.#context.decodeAudioData(buffer).catch(() => void this.onUndecodable(name))
    );
  }

  /**
   * Replaces the voice's sound. An effect piled on itself would clip.
   * @param {string} key @param {Promise<AudioBuffer | undefined> | undefined} sound
   * @param {GainNode} output @param {boolean} loop
   */
  async #start(key, sound, output, loop) {
    this.#voices.get(key)?.source?.stop();
    /** @type {{source?: AudioBufferSourceNode}} */
    const voice = {};
    this.#voices.set(key, voice);
    const buffer = await sound;
    if (!buffer || this.#voices.get(key) !== voice) return;
    voice.source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    voice.source.connect(output);
    voice.source.start();
  }
}
