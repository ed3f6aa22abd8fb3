/**
 * @generated SignedSource<<d5806c1a01291d262ec9f336348e8230>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VectorDrawerDeleteMutation$variables = {
  id: string;
};
export type VectorDrawerDeleteMutation$data = {
  readonly attackVectorDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type VectorDrawerDeleteMutation = {
  response: VectorDrawerDeleteMutation$data;
  variables: VectorDrawerDeleteMutation$variables;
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
    "concreteType": "AttackVectorDeletePayload",
    "kind": "LinkedField",
    "name": "attackVectorDelete",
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
    "name": "VectorDrawerDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VectorDrawerDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "57349ffd6a8f8096a8700b742bbcc1e2",
    "id": null,
    "metadata": {},
    "name": "VectorDrawerDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation VectorDrawerDeleteMutation(\n  $id: ID!\n) {\n  attackVectorDelete(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "56058bc262d3ed30af210923a58b2a02";

export default node;
