/** The demo's companies and the users who act in it, by uuid. */
export interface Cast {
  companies: Record<'acme' | 'globex' | 'northwind' | 'initech', string>;
  staff: string;
  acmeAdmin: string;
  partnerAdmin: string;
  /** Acme's VIP, as a person. */
  vipPerson: string;
}

export const VIP_ADDRESSES = { work: 'vip@acme.example', personal: 'executive@home-mail.example' };
