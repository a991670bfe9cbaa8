import type { KeyClient } from './company'

let next = 0

/** Keeps 16 calls in flight until the server stops answering or `stop` is called. `answered` holds their arguments. */
export function keepCalling(key: KeyClient, name: 'search_knowledge' | 'create_knowledge_entry' = 'search_knowledge') {
  const answered: string[] = []
  let running = true
  const loops = Array.from({ length: 16 }, async () => {
    while (running) {
      const text = `number ${next++}`
      const args = name === 'search_knowledge' ? { query: text } : { question: text, answer: text }
      const result = await key.call(name, args).catch(() => undefined)
      if (!result) return
      if (!result.isError) answered.push(JSON.stringify(args))
    }
  })
  const stop = async (): Promise<void> => {
    running = false
    await Promise.all(loops)
  }
  return { answered, stop }
}
