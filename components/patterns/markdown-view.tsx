import type { ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'

const outsideLink = (href: string | undefined, children: ReactNode) =>
  href ? (
    <a href={href} target="_blank" rel="noreferrer noopener" className="link">
      {children}
    </a>
  ) : (
    children
  )

const components: Components = {
  a: ({ href, children }) => outsideLink(href, children),
  // Loading an image would tell its host who read the text, and lets a model leak data in the address.
  img: ({ src, alt }) => outsideLink(String(src ?? ''), alt || String(src ?? '')),
  input: ({ checked }) => (checked ? '☑' : '☐'),
}

/** Raw HTML stays visible as text, and react-markdown empties addresses such as `javascript:`. */
export default function MarkdownView({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {children}
      </ReactMarkdown>
    </div>
  )
}
