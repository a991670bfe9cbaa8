export {
  handleRequest as GET,
  handleRequest as POST,
} from '@/lib/transports/next'
