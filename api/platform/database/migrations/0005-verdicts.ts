export const verdicts = /* SQL */ `
-- For a risk that a built-in check watches. proof is what was seen when that check resolved it.
alter table risk_details
  add column check_key text,
  add column last_check jsonb,
  add column proof jsonb,
  add column retest_requested_at timestamptz;
`;
