export const URI_ROOT = 'midex://workflow/'

export const uriOf = (...path: string[]): string => URI_ROOT + path.map(encodeURIComponent).join('/')
