export const themes = ['system', 'light', 'dark'] as const
export type Theme = (typeof themes)[number]

export const themeCookie = 'gatehouse.theme'

export const chooseTheme = (choice: string | undefined): Theme => themes.find((theme) => theme === choice) ?? 'system'
