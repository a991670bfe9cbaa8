export { ConsoleFrame as default } from '@/components/shell/console-frame'
