/** The demo's companies and the users who act in it, by uuid. */
export interface Cast {
  companies: Record<'acme' | 'globex' | 'northwind' | 'initech', string>;
  staff: string;
  acmeAdmin: string;
}
