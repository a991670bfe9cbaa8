export {
  handleRequest as DELETE,
  handleRequest as GET,
  handleRequest as OPTIONS,
  handleRequest as PATCH,
  handleRequest as POST,
  handleRequest as PUT,
} from '@/lib/transports/next'
