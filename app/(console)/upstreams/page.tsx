export { UpstreamsPage as default } from '@/components/upstreams/upstreams-page'
