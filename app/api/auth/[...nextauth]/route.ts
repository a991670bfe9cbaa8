import type { NextRequest } from 'next/server'
import NextAuth from 'next-auth'
import { openDatabase } from '@/lib/core/db'
import { passedAddress } from '@/lib/core/http/address'
import { authOptions } from '@/lib/features/sign-in'

const MAX_FORM_BYTES = 64 * 1024

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  // next-auth would read a body of any size.
  const length = Number(request.headers.get('content-length') ?? (request.method === 'POST' ? Infinity : 0))
  if (length > MAX_FORM_BYTES) return new Response(null, { status: 413 })
  await openDatabase()
  return NextAuth(request, context, authOptions(passedAddress(request.headers)))
}

export { handle as GET, handle as POST }
