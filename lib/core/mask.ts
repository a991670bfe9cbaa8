const secretField = '(?:password|passwd|secret|token|api[_-]?key|authorization|cookie)'
const secrets = new RegExp(
  [
    String.raw`\b(sk-|lk[ar]_|Bearer )[\w.~+/=-]{16,}`,
    String.raw`(${secretField}\\?":\s?\\?")(?:[^"\\]|\\[^"])+`,
    String.raw`([?&](?:key|sig|sign|signature|\w*token)=)[^&\s"\\]+`,
    String.raw`(://[^\s:/@"]{1,100}:)[^\s/@"]{1,200}(?=@)`,
  ].join('|'),
  'gi',
)

/** Hides keys, tokens, JSON fields named like a secret, and credentials in addresses. */
export const maskSecrets = (text: string): string => text.replace(secrets, '$1$2$3$4***')
