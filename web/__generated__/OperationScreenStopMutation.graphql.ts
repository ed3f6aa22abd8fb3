/**
 * @generated SignedSource<<3119b2bf50b59c57c52fac9e203ffee1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type OperationScreenStopMutation$variables = {
  id: string;
};
export type OperationScreenStopMutation$data = {
  readonly bulkOperationStop: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type OperationScreenStopMutation = {
  response: OperationScreenStopMutation$data;
  variables: OperationScreenStopMutation$variables;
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
    "alias": null,
    "args": [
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
    "concreteType": "BulkOperationPayload",
    "kind": "LinkedField",
    "name": "bulkOperationStop",
    "plural": false,
    "selections": [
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
    "name": "OperationScreenStopMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "OperationScreenStopMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "cadca4978d78b3113fb4c806c7b629d8",
    "id": null,
    "metadata": {},
    "name": "OperationScreenStopMutation",
    "operationKind": "mutation",
    "text": "mutation OperationScreenStopMutation(\n  $id: ID!\n) {\n  bulkOperationStop(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "604c3ede127249d7cf5177144959208b";

export default node;
