export { handleRequest as GET, handleRequest as OPTIONS, handleRequest as POST } from '@/lib/transports/next'
