'use client'

import { useSyncExternalStore } from 'react'

// Tailwind's `max-sm`.
const narrow = () => matchMedia('(width < 40rem)')

function onChange(notify: () => void): () => void {
  const query = narrow()
  query.addEventListener('change', notify)
  return () => query.removeEventListener('change', notify)
}

/** For content that moves on a phone. What only hides or resizes needs no more than a class. */
export const usePhone = (): boolean =>
  useSyncExternalStore(
    onChange,
    () => narrow().matches,
    () => false,
  )
