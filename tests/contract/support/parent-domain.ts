/** Every tenant's domain is under this one, so that one mailbox can verify any of them. */
export const PARENT_DOMAIN = 'swept.example';
