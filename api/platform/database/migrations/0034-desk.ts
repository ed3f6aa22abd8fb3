export const desk = /* SQL */ `
-- The state in which a line leaves its conversation. Null for one that changes nothing.
alter table comments add leaves text check (leaves in ('waiting', 'answered', 'closed'));
alter table vip_messages add leaves text check (leaves in ('waiting', 'answered', 'closed'));

update comments set leaves = case when is_customer then 'waiting' else 'answered' end
from users where users.uuid = user_uuid and not is_internal and (notify or not is_customer);
update vip_messages set leaves = case when is_customer then 'waiting' else 'answered' end
from users where users.uuid = author_uuid and not is_notice;

create index assets_pending on assets (company_uuid) where standing = 'pending';
create index supplier_findings_unpublished on supplier_findings (uuid) where review <> 'approved';
`;
