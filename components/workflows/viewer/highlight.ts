import type { Language } from './formats'

export interface HighlightRequest {
  text: string
  language: Exclude<Language, 'diff'>
}

/** Tokens by line. They are drawn as text, so nothing in an artifact is ever parsed as HTML. */
export type Tokens = { offset: number; content: string; color: string | undefined }[][]

let worker: Worker | undefined

/** In a worker, since preparing a large grammar would hold the page for half a second. */
export function highlight(request: HighlightRequest): Promise<Tokens> {
  worker ??= new Worker(new URL('./highlight-worker.ts', import.meta.url))
  const { port1, port2 } = new MessageChannel()
  worker.postMessage(request, [port2])
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Tokens>) => {
      port1.close()
      resolve(data)
    }
  })
}
