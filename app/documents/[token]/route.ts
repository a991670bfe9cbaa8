export { handleRequest as GET, handleRequest as HEAD } from '@/lib/transports/next'
