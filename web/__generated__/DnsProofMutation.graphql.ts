/**
 * @generated SignedSource<<617bb307c0bd4099fab0ecaef8fa3614>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type DnsVerdict = "COULD_NOT_CHECK" | "NO_RECORD" | "OTHER_VALUE" | "VERIFIED";
export type DnsProofMutation$variables = {
  id: string;
};
export type DnsProofMutation$data = {
  readonly scopeDomainVerifyDns: {
    readonly domain: {
      readonly isVerified: boolean;
    } | null | undefined;
    readonly message: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly verdict: DnsVerdict | null | undefined;
  };
};
export type DnsProofMutation = {
  response: DnsProofMutation$data;
  variables: DnsProofMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "id",
        "variableName": "id"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "verdict",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "message",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isVerified",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    (v3/*:: as any*/)
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "DnsProofMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeDomainVerifyDnsPayload",
        "kind": "LinkedField",
        "name": "scopeDomainVerifyDns",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeDomain",
            "kind": "LinkedField",
            "name": "domain",
            "plural": false,
            "selections": [
              (v4/*:: as any*/)
            ],
            "storageKey": null
          },
          (v5/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DnsProofMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeDomainVerifyDnsPayload",
        "kind": "LinkedField",
        "name": "scopeDomainVerifyDns",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeDomain",
            "kind": "LinkedField",
            "name": "domain",
            "plural": false,
            "selections": [
              (v4/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v5/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "6630d69db96c6cf2af5a3da69ca366a0",
    "id": null,
    "metadata": {},
    "name": "DnsProofMutation",
    "operationKind": "mutation",
    "text": "mutation DnsProofMutation(\n  $id: ID!\n) {\n  scopeDomainVerifyDns(input: {id: $id}) {\n    verdict\n    message\n    domain {\n      isVerified\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fa7188f6cfd12add6de34fcdf52db063";

export default node;
