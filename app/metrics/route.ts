export { handleRequest as GET } from '@/lib/transports/next'
