/**
 * @generated SignedSource<<f79bcb3a866656597cd038aef7ffde57>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ChangeAction = "CREATED" | "DELETED" | "UPDATED";
export type ChangeType = "ASSET" | "ATTACK_VECTOR" | "COMMENT" | "COMPANY" | "IMPORT" | "NOTIFICATION" | "PERSON" | "RISK" | "SCAN" | "SCANNER_RUN" | "SUPPLIER" | "TAKEDOWN";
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
          "allCompanies": true,
          "withNotifications": true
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
    "cacheID": "9b3c1b8d36e852885ca110bc6b640911",
    "id": null,
    "metadata": {},
    "name": "streamSubscription",
    "operationKind": "subscription",
    "text": "subscription streamSubscription(\n  $after: String\n) {\n  changes(filter: {allCompanies: true, withNotifications: true}, first: 1000, after: $after) {\n    cursor\n    changes {\n      action\n      type\n      nodeId\n      riskId\n      companyUuid\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "a17e13eed03095930a0e7e7a99e5870c";

export default node;
