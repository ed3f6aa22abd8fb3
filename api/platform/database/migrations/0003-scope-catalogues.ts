export const catalogues = /* SQL */ `
insert into industries (name) select unnest(array[
  'Accounting and Audit', 'Aerospace', 'Agriculture and Fishing', 'Automotive', 'Banking',
  'Biotechnology', 'Charities and Non-profits', 'Chemicals', 'Construction', 'Consulting',
  'Consumer Goods', 'Cryptocurrency', 'Cyber Security', 'Defence', 'Education', 'Energy',
  'Engineering', 'Food and Drink', 'Gambling', 'Games', 'Government', 'Healthcare',
  'Hospitality and Travel', 'Insurance', 'Investment and Asset Management', 'IT Services',
  'Legal', 'Logistics and Shipping', 'Manufacturing', 'Marketing and Advertising',
  'Media and Entertainment', 'Mining and Metals', 'Oil and Gas', 'Payments', 'Pharmaceuticals',
  'Property', 'Recruitment', 'Research', 'Retail and E-commerce', 'Semiconductors', 'Software',
  'Sport', 'Telecommunications', 'Transport', 'Water and Utilities'
]);

insert into technologies (category, name) select category, unnest(names) from (values
  ('Backup and storage', array[
    'Commvault', 'MinIO', 'NetApp ONTAP', 'QNAP', 'Synology', 'Veeam']),
  ('Business applications', array[
    'HubSpot', 'Microsoft Dynamics 365', 'Oracle E-Business Suite', 'Salesforce', 'SAP',
    'ServiceNow', 'Workday', 'Zendesk']),
  ('Cloud and CDN', array[
    'Akamai', 'Amazon CloudFront', 'Amazon Web Services', 'Cloudflare', 'DigitalOcean', 'Fastly',
    'Google Cloud', 'Microsoft Azure']),
  ('Collaboration', array[
    'Confluence', 'Google Workspace', 'Jira', 'Microsoft 365', 'Microsoft SharePoint',
    'Nextcloud', 'Slack', 'Zoom']),
  ('Content and commerce', array[
    'Adobe Experience Manager', 'Drupal', 'Joomla', 'Magento', 'Shopify', 'Sitecore',
    'WooCommerce', 'WordPress']),
  ('Databases', array[
    'Elasticsearch', 'MariaDB', 'Microsoft SQL Server', 'MongoDB', 'MySQL', 'Oracle Database',
    'PostgreSQL', 'Redis', 'Snowflake']),
  ('Development and monitoring', array[
    'GitHub', 'GitLab', 'Grafana', 'Jenkins', 'Kibana', 'Splunk', 'TeamCity', 'Zabbix']),
  ('File transfer', array[
    'CrushFTP', 'GoAnywhere MFT', 'MOVEit Transfer', 'ProFTPD', 'vsftpd']),
  ('Identity', array[
    'Active Directory', 'Auth0', 'Keycloak', 'Microsoft Entra ID', 'Okta']),
  ('Languages and frameworks', array[
    'Angular', 'ASP.NET', 'Django', 'Express', 'Java', 'jQuery', 'Laravel', 'Next.js', 'Node.js',
    'PHP', 'Python', 'React', 'Ruby on Rails', 'Spring', 'Vue.js']),
  ('Mail', array[
    'Dovecot', 'Exim', 'Microsoft Exchange', 'Postfix', 'Roundcube', 'Zimbra']),
  ('Network and remote access', array[
    'Check Point', 'Cisco ASA', 'Cisco IOS', 'Citrix NetScaler', 'F5 BIG-IP',
    'Fortinet FortiGate', 'Ivanti Connect Secure', 'Juniper Junos', 'MikroTik RouterOS',
    'OpenSSH', 'OpenVPN', 'Palo Alto PAN-OS', 'SonicWall']),
  ('Operating systems', array[
    'Android', 'Debian', 'iOS', 'macOS', 'Red Hat Enterprise Linux', 'Ubuntu', 'Windows',
    'Windows Server']),
  ('Virtualisation', array[
    'Docker', 'Hyper-V', 'Kubernetes', 'Proxmox', 'VMware ESXi', 'VMware vCenter']),
  ('Web servers', array[
    'Apache HTTP Server', 'Apache Tomcat', 'Caddy', 'HAProxy', 'Microsoft IIS', 'nginx',
    'Oracle WebLogic', 'Traefik'])
) as catalogue (category, names);
`;
