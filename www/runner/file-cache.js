/**
 * Keeps large downloads across visits, which the browser's HTTP cache may not do. A file's name must change with its
 * content. Where storage is forbidden or full, as on plain HTTP or in a sandboxed frame, nothing is kept.
 */

/** @param {string} file */
const keyOf = (file) => `${location.origin}/${file}`;

export class FileCache {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} file */
  async has(file) {
    return (await this.#use((cache) => cache.match(keyOf(file)))) !== undefined;
  }

  /** @param {string} file */
  read(file) {
    return this.#use(async (cache) => (await cache.match(keyOf(file)))?.arrayBuffer());
  }

  /** @param {string} file @param {ArrayBuffer} bytes */
  write(file, bytes) {
    return this.#use((cache) => cache.put(keyOf(file), new Response(bytes)));
  }

  /** Deletes the files of earlier builds. @param {string[]} files */
  keepOnly(files) {
    return this.#use(async (cache) => {
      const keys = files.map(keyOf);
      for (const request of await cache.keys()) if (!keys.includes(request.url)) await cache.delete(request);
    });
  }

  /** @template T @param {(cache: Cache) => Promise<T>} action @returns {Promise<T | undefined>} */
  async #use(action) {
    try {
      return await action(await caches.open(this.#name));
    } catch {
      return undefined;
    }
  }
}
