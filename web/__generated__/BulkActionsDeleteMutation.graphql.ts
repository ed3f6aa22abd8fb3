/**
 * @generated SignedSource<<b288fa8d785034d0cf0ee89d66b60070>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type BulkActionsDeleteMutation$variables = {
  ids: ReadonlyArray<string>;
};
export type BulkActionsDeleteMutation$data = {
  readonly riskDelete: {
    readonly deletedIds: ReadonlyArray<string>;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type BulkActionsDeleteMutation = {
  response: BulkActionsDeleteMutation$data;
  variables: BulkActionsDeleteMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "ids"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "ids",
            "variableName": "ids"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "RiskDeletePayload",
    "kind": "LinkedField",
    "name": "riskDelete",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "deletedIds",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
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
    "name": "BulkActionsDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BulkActionsDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f803fd641fbb08e2cfcbbaca43fd5c56",
    "id": null,
    "metadata": {},
    "name": "BulkActionsDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation BulkActionsDeleteMutation(\n  $ids: [ID!]!\n) {\n  riskDelete(input: {ids: $ids}) {\n    deletedIds\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "dac8b67793cc0b000b1f07b04ea3f8ce";

export default node;
