import { FIREWALL, type RiskyService } from './risky-service';

const DATABASE_RISK =
  'A database that outsiders can reach lets them guess passwords and attack the server ' +
  'itself, with nothing between them and the data.';

export const DATABASES: RiskyService[] = [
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
];
