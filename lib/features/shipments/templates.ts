import { fail } from '@/lib/shared/errors'
import { connectorText } from '@/lib/shared/messages/shipments'

export type TemplateValues = Readonly<Record<string, string>>

const PLACEHOLDER = /\{(\w+)\}/g

const fill = (template: string, values: TemplateValues, encode: (value: string) => string): string =>
  template.replace(PLACEHOLDER, (_, name: string) => encode(values[name] ?? ''))

/** A value stays inside its own path segment or query value, whatever it holds. */
export function fillAddress(template: string, values: TemplateValues): string {
  const address = fill(template, values, (value) => encodeURIComponent(value.toWellFormed()))
  // No encoding protects these two: an address parser resolves %2E%2E as it does "..".
  if (/\/\.\.?(?:\/|$)/.test(address.split('?')[0] ?? '')) fail('invalid_input', connectorText.dotSegment)
  return address
}

/** In a JSON body "{id}" is a string. Without the quotes it is a number, sent digit for digit. */
export const fillBody = (template: string, values: TemplateValues): string =>
  template.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\{(\w+)\}/g, (token, bare?: string) => {
    if (!bare) return fill(token, values, (value) => JSON.stringify(value).slice(1, -1))
    const value = values[bare] ?? ''
    return /^(?:0|[1-9]\d*)$/.test(value) ? value : JSON.stringify(value)
  })

export const placeholdersIn = (template: string): string[] =>
  Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name)

/** Refuses a template that could not work, or that would let a caller's value choose the host. */
export function checkTemplates({ url, body }: { url: string; body: string }, allowed: readonly string[]): void {
  if (!/^https?:\/\/[^/?#{}@\\]+(?:[/?]|$)/i.test(url) || !URL.canParse(url))
    fail('invalid_input', connectorText.badAddress)
  const used = placeholdersIn(url + body)
  const names = allowed.map((name) => `{${name}}`).join(', ')
  const unknown = used.find((name) => !allowed.includes(name))
  if (unknown) fail('invalid_input', connectorText.unknownPlaceholder, { name: `{${unknown}}`, names })
  if (used.length === 0) fail('invalid_input', connectorText.noPlaceholder, { names })
  try {
    if (body) JSON.parse(fillBody(body, {}))
  } catch {
    fail('invalid_input', connectorText.badBody)
  }
}
