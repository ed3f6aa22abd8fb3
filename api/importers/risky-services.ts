import type { Severity } from '../features/severities/severity';

/** A kind of service that should not be reachable from the internet. */
export interface RiskyService {
  /** Names no tool, so that every scanner's sighting is the same risk. Never change one. */
  rule: `exposed-service:${string}`;
  name: string;
  /** For being reachable at all: nobody has tried to sign in. */
  severity: Severity;
  /** What service detection calls it, in lower case. */
  names: string[];
  /** Picks it out by product, where detection calls the service plain HTTP. */
  product?: RegExp;
  speaksHttp?: boolean;
  /** The ports that suggest it. One that other software commonly uses is left out. */
  tcp?: number[];
  udp?: number[];
  description: string;
  solution: string;
}

const DATABASE_RISK =
  'A database that outsiders can reach lets them guess passwords and attack the server ' +
  'itself, with nothing between them and the data.';

const FIREWALL = 'Block the port at the firewall for all but the machines that use it.';

export const RISKY_SERVICES: readonly RiskyService[] = [
  // Databases
  {
    rule: 'exposed-service:mysql',
    name: 'Exposed MySQL database',
    severity: 'high',
    names: ['mysql', 'mysqlx'],
    tcp: [3306, 33060],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Set bind-address to a private address, and remove accounts that may sign in from any ' +
      'host (%).',
  },
  {
    rule: 'exposed-service:postgresql',
    name: 'Exposed PostgreSQL database',
    severity: 'high',
    names: ['postgresql'],
    tcp: [5432],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Set listen_addresses to a private address, and narrow the client ranges in pg_hba.conf.',
  },
  {
    rule: 'exposed-service:mssql',
    name: 'Exposed Microsoft SQL Server',
    severity: 'high',
    names: ['ms-sql-s', 'ms-sql-m'],
    tcp: [1433],
    udp: [1434],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Disable the sa login, and stop SQL Server Browser unless named instances need it.',
  },
  {
    rule: 'exposed-service:oracle',
    name: 'Exposed Oracle database',
    severity: 'high',
    names: ['oracle', 'oracle-tns'],
    tcp: [1521],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Turn on valid node checking in sqlnet.ora, and lock the accounts that nobody uses.',
  },
  {
    rule: 'exposed-service:db2',
    name: 'Exposed Db2 database',
    severity: 'high',
    names: ['ibm-db2', 'drda'],
    description: DATABASE_RISK,
    solution: `${FIREWALL} Require TLS for the clients that remain.`,
  },
  {
    rule: 'exposed-service:firebird',
    name: 'Exposed Firebird database',
    severity: 'high',
    names: ['firebird'],
    tcp: [3050],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Set RemoteBindAddress to a private address, and change the SYSDBA password.',
  },
  {
    rule: 'exposed-service:mongodb',
    name: 'Exposed MongoDB database',
    severity: 'high',
    names: ['mongodb', 'mongod'],
    product: /^MongoDB\b/,
    tcp: [27017, 27018, 27019],
    description:
      'MongoDB asks for no login unless it is told to, and open servers are routinely emptied ' +
      'and held to ransom.',
    solution:
      `${FIREWALL} ` + 'Set net.bindIp to a private address, and enable security.authorization.',
  },
  {
    rule: 'exposed-service:couchdb',
    name: 'Exposed CouchDB database',
    severity: 'high',
    names: ['couchdb'],
    product: /^CouchDB\b/,
    speaksHttp: true,
    tcp: [5984, 6984],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` + 'Set bind_address to a private address, and turn on require_valid_user.',
  },
  {
    rule: 'exposed-service:cassandra',
    name: 'Exposed Cassandra database',
    severity: 'high',
    names: ['cassandra', 'cassandra-native'],
    tcp: [9042, 9160],
    description: DATABASE_RISK,
    solution: `${FIREWALL} Set rpc_address to a private address, and use PasswordAuthenticator.`,
  },
  {
    rule: 'exposed-service:clickhouse',
    name: 'Exposed ClickHouse database',
    severity: 'high',
    names: ['clickhouse'],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Set listen_host to a private address, and give the default user a password.',
  },
  {
    rule: 'exposed-service:influxdb',
    name: 'Exposed InfluxDB database',
    severity: 'high',
    names: [],
    product: /^InfluxDB\b/,
    speaksHttp: true,
    tcp: [8086],
    description: DATABASE_RISK,
    solution:
      `${FIREWALL} ` +
      'Bind its HTTP API to a private address, and make sure that authentication is on.',
  },

  // Caches, search engines and queues
  {
    rule: 'exposed-service:redis',
    name: 'Exposed Redis server',
    severity: 'high',
    names: ['redis'],
    tcp: [6379],
    description:
      'Redis often runs without a password. Whoever can send it commands can read its data, and ' +
      'can often run code on the host.',
    solution:
      `${FIREWALL} ` +
      'Set bind to a private address, keep protected-mode on, and require a password.',
  },
  {
    rule: 'exposed-service:memcached',
    name: 'Exposed Memcached server',
    severity: 'high',
    names: ['memcached', 'memcache'],
    tcp: [11211],
    udp: [11211],
    description:
      'Memcached normally has no login, so anyone can read or change what is cached, sessions ' +
      'included. Over UDP it can be used to flood others.',
    solution:
      `${FIREWALL} ` + 'Start it with -l and a private address, and with -U 0 to turn UDP off.',
  },
  {
    rule: 'exposed-service:elasticsearch',
    name: 'Exposed Elasticsearch server',
    severity: 'high',
    names: ['elasticsearch'],
    product: /^(Elasticsearch (REST|binary)|OpenSearch REST)/,
    speaksHttp: true,
    tcp: [9200, 9300],
    description:
      'Unless security is turned on, anyone who reaches Elasticsearch or OpenSearch can read ' +
      'and delete every index.',
    solution:
      `${FIREWALL} ` + 'Set network.host to a private address, and turn on authentication and TLS.',
  },
  {
    rule: 'exposed-service:solr',
    name: 'Exposed Solr server',
    severity: 'high',
    names: [],
    product: /^Apache Solr\b/,
    speaksHttp: true,
    tcp: [8983],
    description:
      'Solr has no login by default, and its administration API can read every index and change ' +
      'how the server runs.',
    solution:
      `${FIREWALL} ` + 'Bind it to a private address, and turn on authentication in security.json.',
  },
  {
    rule: 'exposed-service:zookeeper',
    name: 'Exposed ZooKeeper server',
    severity: 'high',
    names: ['zookeeper'],
    tcp: [2181],
    description:
      'ZooKeeper holds the configuration of a cluster, and by default lets any client read and ' +
      'change it.',
    solution:
      `${FIREWALL} ` +
      'Set clientPortAddress to a private address, and protect its nodes with ACLs.',
  },
  {
    rule: 'exposed-service:amqp',
    name: 'Exposed AMQP message broker',
    severity: 'medium',
    names: ['amqp'],
    tcp: [5672],
    description:
      "A broker carries an application's internal messages. One guessed password lets an " +
      'outsider read or forge them.',
    solution: `${FIREWALL} Remove default accounts such as guest, and require TLS.`,
  },

  // Remote access
  {
    rule: 'exposed-service:rdp',
    name: 'Exposed Remote Desktop (RDP)',
    severity: 'high',
    names: ['ms-wbt-server'],
    tcp: [3389],
    description:
      'Remote Desktop is a common way in for ransomware: one guessed or stolen password gives a ' +
      'desktop inside the network.',
    solution:
      'Block the port at the firewall, and reach the machine through a VPN or a Remote Desktop ' +
      'gateway with multi-factor authentication. Require Network Level Authentication.',
  },
  {
    rule: 'exposed-service:vnc',
    name: 'Exposed VNC remote desktop',
    severity: 'high',
    names: ['vnc', 'vnc-http'],
    tcp: [5900, 5901, 5902, 5903],
    description:
      'VNC gives control of the screen and keyboard. Its standard login is a password of at ' +
      'most eight characters, and the session is often unencrypted.',
    solution:
      'Make the server listen on localhost only, and reach it through an SSH tunnel or a VPN.',
  },
  {
    rule: 'exposed-service:x11',
    name: 'Exposed X11 display',
    severity: 'high',
    names: ['x11'],
    tcp: [6000, 6001, 6002],
    description:
      'A client that an X server accepts can watch the screen, record keys and type into any ' +
      'window.',
    solution:
      "Start the X server with -nolisten tcp, and use SSH's X11 forwarding for remote programs.",
  },
  {
    rule: 'exposed-service:telnet',
    name: 'Exposed Telnet service',
    severity: 'high',
    names: ['telnet'],
    tcp: [23],
    description:
      'Telnet sends passwords and commands unencrypted, and botnets try default logins on it ' +
      'constantly.',
    solution:
      'Turn Telnet off and use SSH, then change the passwords that were used over it. If the ' +
      'device has no SSH, make it reachable only through a VPN.',
  },
  {
    rule: 'exposed-service:r-services',
    name: 'Exposed rsh, rlogin or rexec service',
    severity: 'high',
    names: ['exec', 'rexec', 'login', 'shell'],
    tcp: [512, 513, 514],
    description:
      'The r-services give a shell over an unencrypted connection, often trusting nothing but ' +
      "the caller's address.",
    solution: 'Uninstall them and use SSH. Delete any .rhosts and hosts.equiv files.',
  },
  {
    rule: 'exposed-service:winrm',
    name: 'Exposed Windows Remote Management (WinRM)',
    severity: 'high',
    names: ['wsman', 'wsmans'],
    speaksHttp: true,
    tcp: [5985, 5986],
    description:
      'WinRM runs commands for anyone with a valid Windows password, and asks for no second ' +
      'factor.',
    solution:
      'Limit the Windows Remote Management firewall rules to the management network, and reach ' +
      'that through a VPN.',
  },

  // File sharing
  {
    rule: 'exposed-service:smb',
    name: 'Exposed SMB file sharing',
    severity: 'high',
    names: ['microsoft-ds', 'netbios-ssn'],
    tcp: [139, 445],
    description:
      'SMB gives access to shared files and to Windows administration. Worms have spread ' +
      'through it, and it lets outsiders guess domain passwords.',
    solution:
      'Block TCP ports 139 and 445 at the firewall, use a VPN for remote file access, and turn ' +
      'SMB version 1 off.',
  },
  {
    rule: 'exposed-service:netbios',
    name: 'Exposed NetBIOS name service',
    severity: 'medium',
    names: ['netbios-ns'],
    udp: [137],
    description:
      'NetBIOS tells anyone the names of the machine and its domain, and can be used to flood ' +
      'others.',
    solution:
      'Block UDP ports 137 and 138 at the firewall, and turn NetBIOS over TCP/IP off on the ' +
      'public interface.',
  },
  {
    rule: 'exposed-service:ftp',
    name: 'Exposed FTP server',
    severity: 'medium',
    names: ['ftp'],
    tcp: [21],
    description:
      'Unless it insists on TLS, FTP sends passwords and files unencrypted. Some servers also ' +
      'let anyone in anonymously.',
    solution:
      'Move to SFTP or HTTPS and turn FTP off. If it must stay, require TLS, disable anonymous ' +
      'logins and allow only known addresses.',
  },
  {
    rule: 'exposed-service:tftp',
    name: 'Exposed TFTP server',
    severity: 'high',
    names: ['tftp'],
    udp: [69],
    description:
      "TFTP has no login. Anyone who guesses a file's name can fetch it, and these files are " +
      'often device configurations with passwords.',
    solution:
      'Turn it off, or block UDP port 69 for all but the network whose devices boot from it.',
  },
  {
    rule: 'exposed-service:nfs',
    name: 'Exposed NFS file sharing',
    severity: 'high',
    names: ['nfs', 'nfs_acl', 'mountd'],
    tcp: [2049],
    udp: [2049],
    description:
      'NFS usually trusts the client to say who its user is, so any machine that may mount a ' +
      'share can read it as nearly anyone.',
    solution:
      `${FIREWALL} ` +
      'Name those machines in /etc/exports, with no wildcards, and keep root_squash on.',
  },
  {
    rule: 'exposed-service:rsync',
    name: 'Exposed rsync daemon',
    severity: 'medium',
    names: ['rsync'],
    tcp: [873],
    description:
      'An rsync daemon transfers files unencrypted, and serves its modules to anyone unless ' +
      'each one asks for a login.',
    solution:
      'Run rsync over SSH and stop the daemon. Unless it is a public mirror, set hosts allow ' +
      'and auth users on every module that stays.',
  },
  {
    rule: 'exposed-service:iscsi',
    name: 'Exposed iSCSI storage',
    severity: 'high',
    names: ['iscsi'],
    tcp: [3260],
    description:
      'iSCSI offers whole disks. Without authentication, anyone who connects can read and ' +
      'overwrite them.',
    solution: `${FIREWALL} Keep storage on a network of its own, and require CHAP.`,
  },

  // Directories and management
  {
    rule: 'exposed-service:rpcbind',
    name: 'Exposed rpcbind service',
    severity: 'medium',
    names: ['rpcbind'],
    tcp: [111],
    udp: [111],
    description:
      "rpcbind lists the host's RPC services for anyone who asks, and over UDP it can be used " +
      'to flood others.',
    solution:
      'Disable rpcbind if nothing needs it (NFS version 4 does not). Otherwise block TCP and ' +
      'UDP port 111 at the firewall.',
  },
  {
    rule: 'exposed-service:msrpc',
    name: 'Exposed Windows RPC service',
    severity: 'medium',
    names: ['msrpc'],
    tcp: [135],
    description:
      "Windows RPC reveals the host's services and carries remote administration, which " +
      'outsiders have no use for.',
    solution: 'Block TCP port 135 and the dynamic RPC ports (49152 to 65535) at the firewall.',
  },
  {
    rule: 'exposed-service:ldap',
    name: 'Exposed LDAP directory',
    severity: 'medium',
    names: ['ldap', 'ldaps', 'ldapssl'],
    tcp: [389, 636, 3268, 3269],
    udp: [389],
    description:
      'A directory lets outsiders test passwords, and may list its users and groups without a ' +
      'login.',
    solution: `${FIREWALL} Turn anonymous binds off, and require TLS.`,
  },
  {
    rule: 'exposed-service:snmp',
    name: 'Exposed SNMP agent',
    severity: 'medium',
    names: ['snmp'],
    udp: [161],
    description:
      "SNMP versions 1 and 2c protect a device's details, and sometimes its settings, with one " +
      'unencrypted word that is often still "public".',
    solution:
      `${FIREWALL} ` +
      'Use SNMP version 3 with authentication and encryption, and remove the default communities.',
  },
  {
    rule: 'exposed-service:ipmi',
    name: 'Exposed IPMI management controller',
    severity: 'high',
    names: ['asf-rmcp', 'ipmi'],
    udp: [623],
    description:
      "IPMI controls a server's power, console and disks, and version 2.0 hands out password " +
      'hashes before login.',
    solution:
      'Move the controller to a management network that is reachable only through a VPN, then ' +
      'change its passwords.',
  },
  {
    rule: 'exposed-service:smart-install',
    name: 'Exposed Cisco Smart Install',
    severity: 'critical',
    names: ['cisco-smartinstall'],
    tcp: [4786],
    description:
      "Smart Install lets anyone copy or replace a switch's configuration, with no login.",
    solution:
      'Run "no vstack" on the switch, block TCP port 4786, and change the passwords in its ' +
      'configuration.',
  },
  {
    rule: 'exposed-service:modbus',
    name: 'Exposed Modbus industrial controller',
    severity: 'critical',
    names: ['modbus', 'mbap'],
    tcp: [502],
    description:
      "Modbus has no login. Anyone who connects can read the equipment's values, and often " +
      'change them.',
    solution:
      'Take the device off the internet, and reach it through a VPN into a separate control ' +
      'network.',
  },

  // Containers and application internals
  {
    rule: 'exposed-service:docker',
    name: 'Exposed Docker API',
    severity: 'critical',
    names: ['docker'],
    product: /^Docker( remote API)?$/,
    speaksHttp: true,
    tcp: [2375, 2376],
    description:
      'Unless it demands a client certificate, the Docker API lets anyone start a container, ' +
      'and so become root on the host.',
    solution:
      "Remove the tcp:// address from the daemon's hosts and use its socket or SSH. If TCP " +
      'must stay, turn on tlsverify and allow only known addresses. Look for containers that ' +
      'you did not start.',
  },
  {
    rule: 'exposed-service:kubernetes',
    name: 'Exposed Kubernetes API',
    severity: 'medium',
    names: [],
    product: /^Kubernetes\b/,
    speaksHttp: true,
    tcp: [6443],
    description:
      'The API server controls the whole cluster. While it is public, one leaked token or a ' +
      'flaw in it is enough to take over.',
    solution:
      'Make the endpoint private or allow only known addresses, and grant nothing to anonymous ' +
      'users.',
  },
  {
    rule: 'exposed-service:kubelet',
    name: 'Exposed Kubernetes kubelet API',
    severity: 'high',
    names: [],
    speaksHttp: true,
    tcp: [10250, 10255],
    description:
      'A kubelet describes the pods on its node and, if it accepts anonymous callers, runs ' +
      'commands in them.',
    solution:
      `${FIREWALL} ` +
      'Turn anonymous authentication off, use Webhook authorisation, and set readOnlyPort to 0.',
  },
  {
    rule: 'exposed-service:etcd',
    name: 'Exposed etcd store',
    severity: 'high',
    names: ['etcd-client', 'etcd-server'],
    product: /^etcd\b/,
    speaksHttp: true,
    tcp: [2379, 2380],
    description:
      "etcd holds a cluster's configuration and secrets, and asks for no login by default.",
    solution: `${FIREWALL} Listen on a private address, and turn on --client-cert-auth.`,
  },
  {
    rule: 'exposed-service:java-rmi',
    name: 'Exposed Java RMI service',
    severity: 'high',
    names: ['java-rmi', 'rmiregistry'],
    tcp: [1099],
    description:
      'RMI and JMX accept serialised Java objects, which often lets a caller run code in the ' +
      'application.',
    solution: `${FIREWALL} Bind it to localhost, and require a login and TLS for JMX.`,
  },
  {
    rule: 'exposed-service:jdwp',
    name: 'Exposed Java debugger (JDWP)',
    severity: 'critical',
    names: ['jdwp'],
    description: 'The Java debug port has no login, and runs any code that a caller sends.',
    solution:
      'Remove the -agentlib:jdwp option from the application, and check the host for signs of ' +
      'intrusion.',
  },
  {
    rule: 'exposed-service:ajp',
    name: 'Exposed AJP connector',
    severity: 'high',
    names: ['ajp13'],
    tcp: [8009],
    description:
      'AJP trusts its caller to be the front web server, so a caller can pose as any user and ' +
      "may read the application's files.",
    solution:
      'Remove the connector if no proxy uses it. Otherwise bind it to localhost or a private ' +
      'address, and set its secret.',
  },
  {
    rule: 'exposed-service:adb',
    name: 'Exposed Android Debug Bridge',
    severity: 'critical',
    names: ['adb'],
    description: 'The debug bridge gives a shell on the device, often with no login.',
    solution: 'Turn network debugging off on the device, and block the port at the firewall.',
  },
];
