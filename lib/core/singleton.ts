const slot = Symbol.for('gatehouse.state')
const holder = globalThis as { [slot]?: Map<string, unknown> }
holder[slot] ??= new Map()
const state = holder[slot]

/** Process-wide state. Next bundles its own copy of `lib/`, so a module-level variable would exist twice. */
export function singleton<T>(name: string, create: () => T): T {
  return state.getOrInsertComputed(name, () => create()) as T
}
