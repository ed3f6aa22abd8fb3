/**
 * @generated SignedSource<<e64ca2979202e96e986fad06182ee217>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type usePoliciesQuery$variables = {
  companyUuid: string;
};
export type usePoliciesQuery$data = {
  readonly company: {
    readonly policyAcceptances: ReadonlyArray<{
      readonly acceptedAt: string;
      readonly policy: {
        readonly id: string;
      } | null | undefined;
      readonly userName: string;
    }> | null | undefined;
  } | null | undefined;
  readonly policies: {
    readonly nodes: ReadonlyArray<{
      readonly content: string;
      readonly id: string;
      readonly isMarkdown: boolean;
      readonly isRequired: boolean;
      readonly name: string;
      readonly publishedAt: string;
      readonly version: number;
    }>;
  } | null | undefined;
};
export type usePoliciesQuery = {
  response: usePoliciesQuery$data;
  variables: usePoliciesQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "companyUuid"
  }
],
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "first",
      "value": 100
    }
  ],
  "concreteType": "PolicyConnection",
  "kind": "LinkedField",
  "name": "policies",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Policy",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "version",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "content",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isMarkdown",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isRequired",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "publishedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": "policies(first:100)"
},
v3 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "companyUuid"
  }
],
v4 = {
  "alias": null,
  "args": null,
  "concreteType": "PolicyAcceptance",
  "kind": "LinkedField",
  "name": "policyAcceptances",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Policy",
      "kind": "LinkedField",
      "name": "policy",
      "plural": false,
      "selections": [
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "userName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "acceptedAt",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "usePoliciesQuery",
    "selections": [
      (v2/*:: as any*/),
      {
        "alias": null,
        "args": (v3/*:: as any*/),
        "concreteType": "Company",
        "kind": "LinkedField",
        "name": "company",
        "plural": false,
        "selections": [
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "usePoliciesQuery",
    "selections": [
      (v2/*:: as any*/),
      {
        "alias": null,
        "args": (v3/*:: as any*/),
        "concreteType": "Company",
        "kind": "LinkedField",
        "name": "company",
        "plural": false,
        "selections": [
          (v4/*:: as any*/),
          (v1/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "73f40f841a883af2142f0fc27e16d24d",
    "id": null,
    "metadata": {},
    "name": "usePoliciesQuery",
    "operationKind": "query",
    "text": "query usePoliciesQuery(\n  $companyUuid: UUID!\n) {\n  policies(first: 100) {\n    nodes {\n      id\n      name\n      version\n      content\n      isMarkdown\n      isRequired\n      publishedAt\n    }\n  }\n  company(uuid: $companyUuid) {\n    policyAcceptances {\n      policy {\n        id\n      }\n      userName\n      acceptedAt\n    }\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "7da7f8dfaee0c31d6683639d61076b70";

export default node;
