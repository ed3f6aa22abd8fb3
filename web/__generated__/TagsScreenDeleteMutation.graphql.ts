/**
 * @generated SignedSource<<89eb58d07e96008aeb41530b3b046a3c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type TagsScreenDeleteMutation$variables = {
  ids: ReadonlyArray<string>;
};
export type TagsScreenDeleteMutation$data = {
  readonly tagDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type TagsScreenDeleteMutation = {
  response: TagsScreenDeleteMutation$data;
  variables: TagsScreenDeleteMutation$variables;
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
    "concreteType": "TagDeletePayload",
    "kind": "LinkedField",
    "name": "tagDelete",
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
    "name": "TagsScreenDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TagsScreenDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "6df1a579aea1d08d771a2c1ad93efce1",
    "id": null,
    "metadata": {},
    "name": "TagsScreenDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation TagsScreenDeleteMutation(\n  $ids: [ID!]!\n) {\n  tagDelete(input: {ids: $ids}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "f98116e417e1096b8115fbf1f799553b";

export default node;
