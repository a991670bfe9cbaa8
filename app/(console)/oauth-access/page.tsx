export { OAuthPage as default } from '@/components/oauth/oauth-page'
