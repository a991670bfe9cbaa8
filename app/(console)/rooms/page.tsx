export { RoomsPage as default } from '@/components/notify/rooms-page'
