const BY_PURPOSE = {
  web: `www www1 www2 www3 web web1 web2 m mobile app apps home site sites new old beta legacy origin
    en de fr es uk us eu asia`,
  mail: `mail mail1 mail2 mail3 email webmail smtp smtp1 smtp2 imap pop pop3 mx mx1 mx2 relay mailgw
    exchange owa autodiscover autoconfig mta-sts lists newsletter bounce mailer zimbra`,
  network: `ns ns1 ns2 ns3 ns4 dns dns1 dns2 ntp gw gateway router firewall fw proxy lb edge waf host
    server server1 server2 node1 cloud dc1 office hq wifi`,
  remoteAccess: `vpn vpn1 vpn2 sslvpn openvpn remote access connect citrix rdp rds rdweb desktop vdi
    workspace bastion jump ssh terminal`,
  identity: `login signin auth sso id idp identity oauth saml adfs sts ldap keycloak account accounts
    my password mfa vault pki ca mdm`,
  stages: `dev dev1 dev2 develop development test test1 test2 testing qa uat stage staging stg preprod
    prod production live sandbox demo preview lab labs alpha pilot temp`,
  interfaces: `api api1 api2 api-dev api-test api-staging rest graphql ws services service backend
    webhooks hooks developer developers integration edi feeds`,
  administration: `admin administrator manage management console dashboard panel cpanel whm plesk
    webdisk portal intranet extranet internal corp staff secure cms phpmyadmin`,
  engineering: `git gitlab code svn repo ci build jenkins teamcity argocd deploy registry docker harbor
    nexus artifactory sonar packages k8s rancher jira confluence wiki tracker`,
  monitoring: `status monitor monitoring metrics grafana prometheus kibana elastic logs splunk sentry
    nagios zabbix analytics stats matomo`,
  data: `db db1 database sql mysql postgres redis data bi reports reporting search backup backups
    archive nas storage s3 minio`,
  files: `ftp sftp files file share sharepoint drive nextcloud transfer upload uploads download
    downloads cdn static assets media img images video content docs`,
  business: `shop store checkout pay payments billing invoices orders booking crm erp sap hr payroll
    finance sales marketing partner partners suppliers customer customers client clients members`,
  audience: `blog news press events careers jobs about info investors support help helpdesk servicedesk
    tickets kb community forum learn training academy survey forms go link links track`,
  calls: `chat meet meeting calendar voip sip pbx phone lyncdiscover conference`,
};

/** First labels that organisations commonly give their hosts. */
export const COMMON_LABELS = Object.values(BY_PURPOSE).flatMap((labels) => labels.split(/\s+/));
