export { OwnPage as default } from '@/components/members/own-page'
