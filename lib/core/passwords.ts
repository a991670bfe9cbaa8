export async function hashPassword(password: string): Promise<string> {
  const { hash } = await import('@node-rs/argon2')
  return hash(password.normalize('NFKC'))
}

/** With no stored hash it still does the work, so that the time taken does not tell which accounts exist. */
export async function checkPassword(stored: string | null | undefined, password: string): Promise<boolean> {
  const { verify } = await import('@node-rs/argon2')
  if (stored) return verify(stored, password.normalize('NFKC'))
  await hashPassword(password)
  return false
}
