import { FIREWALL, type RiskyService } from './risky-service';

/** Caches, search engines and queues. */
export const CACHES: RiskyService[] = [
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
];
