const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' }

export class Html {
  constructor(readonly text: string) {}
}

type Content = Html | string | false | undefined | readonly Html[]

function render(content: Content): string {
  if (!content) return ''
  if (typeof content === 'string') return content.replace(/[&<>"']/g, (character) => entities[character] ?? '')
  return content instanceof Html ? content.text : content.map(render).join('')
}

/** Markup in which every interpolated string stays text. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(parts.map((part, index) => part + render(contents[index])).join(''))
