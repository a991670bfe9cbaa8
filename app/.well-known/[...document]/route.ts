export { handleRequest as GET, handleRequest as OPTIONS } from '@/lib/transports/next'
