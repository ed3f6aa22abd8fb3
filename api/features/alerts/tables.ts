export interface OverdueWatch {
  told_until: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    overdue_watch: OverdueWatch;
  }
}
