/**
 * @generated SignedSource<<35219163152a7b29e9638b3eb9f48f11>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type EntryListRemoveMutation$variables = {
  ids: ReadonlyArray<string>;
};
export type EntryListRemoveMutation$data = {
  readonly scopeEntryRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type EntryListRemoveMutation = {
  response: EntryListRemoveMutation$data;
  variables: EntryListRemoveMutation$variables;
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
    "concreteType": "ScopeEntryRemovePayload",
    "kind": "LinkedField",
    "name": "scopeEntryRemove",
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
    "name": "EntryListRemoveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "EntryListRemoveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2d051545d90eedb81197803eb031787c",
    "id": null,
    "metadata": {},
    "name": "EntryListRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation EntryListRemoveMutation(\n  $ids: [ID!]!\n) {\n  scopeEntryRemove(input: {ids: $ids}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5f6c005798aa8bac2ea68acf272e994c";

export default node;
