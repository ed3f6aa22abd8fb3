/**
 * @generated SignedSource<<0c8cfe0ea76b607dc34e61b537785b68>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ChangeAction = "CREATED" | "DELETED" | "UPDATED";
export type ChangeType = "ASSET" | "ATTACK_VECTOR" | "COMMENT" | "COMPANY" | "IMPORT" | "PERSON" | "RISK" | "SCAN" | "SCANNER_RUN" | "SUPPLIER" | "TAKEDOWN";
export type streamSubscription$variables = {
  after?: string | null | undefined;
};
export type streamSubscription$data = {
  readonly changes: {
    readonly changes: ReadonlyArray<{
      readonly action: ChangeAction;
      readonly companyUuid: string;
      readonly nodeId: string;
      readonly riskId: string | null | undefined;
      readonly type: ChangeType;
    }>;
    readonly cursor: string;
  };
};
export type streamSubscription = {
  response: streamSubscription$data;
  variables: streamSubscription$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "after"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "after",
        "variableName": "after"
      },
      {
        "kind": "Literal",
        "name": "filter",
        "value": {
          "allCompanies": true
        }
      },
      {
        "kind": "Literal",
        "name": "first",
        "value": 1000
      }
    ],
    "concreteType": "ChangePage",
    "kind": "LinkedField",
    "name": "changes",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "cursor",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Change",
        "kind": "LinkedField",
        "name": "changes",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "action",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "type",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "nodeId",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "riskId",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "companyUuid",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "streamSubscription",
    "selections": (v1/*:: as any*/),
    "type": "Subscription",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "streamSubscription",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "626972eb58acdc66b2f74260fd8ea12e",
    "id": null,
    "metadata": {},
    "name": "streamSubscription",
    "operationKind": "subscription",
    "text": "subscription streamSubscription(\n  $after: String\n) {\n  changes(filter: {allCompanies: true}, first: 1000, after: $after) {\n    cursor\n    changes {\n      action\n      type\n      nodeId\n      riskId\n      companyUuid\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5e9e19ef43ac4248e0353a989bb5cb74";

export default node;
