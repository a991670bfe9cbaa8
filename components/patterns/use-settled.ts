'use client'

import { useEffect, useState } from 'react'

export const TYPING_PAUSE_MS = 300

/** The value as it was when typing last paused. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, value)
    return () => clearTimeout(timer)
  }, [value])
  return settled
}
