/**
 * @generated SignedSource<<ff68ddf78a11369a2b3f311e40cd4126>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ColoursFormQuery$variables = {
  primaryColour?: string | null | undefined;
  secondaryColour?: string | null | undefined;
};
export type ColoursFormQuery$data = {
  readonly themePreview: {
    readonly " $fragmentSpreads": FragmentRefs<"theme_theme">;
  } | null | undefined;
};
export type ColoursFormQuery = {
  response: ColoursFormQuery$data;
  variables: ColoursFormQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "primaryColour"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "secondaryColour"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "primaryColour",
    "variableName": "primaryColour"
  },
  {
    "kind": "Variable",
    "name": "secondaryColour",
    "variableName": "secondaryColour"
  }
],
v2 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v3 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v2/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v2/*:: as any*/),
    "storageKey": null
  }
],
v4 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "BrandColour",
    "kind": "LinkedField",
    "name": "primary",
    "plural": false,
    "selections": (v3/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "BrandColour",
    "kind": "LinkedField",
    "name": "secondary",
    "plural": false,
    "selections": (v3/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "logoDark",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "logoLight",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "badge",
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ColoursFormQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Theme",
        "kind": "LinkedField",
        "name": "themePreview",
        "plural": false,
        "selections": [
          {
            "kind": "InlineDataFragmentSpread",
            "name": "theme_theme",
            "selections": (v4/*:: as any*/),
            "args": null,
            "argumentDefinitions": []
          }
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
    "name": "ColoursFormQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "Theme",
        "kind": "LinkedField",
        "name": "themePreview",
        "plural": false,
        "selections": (v4/*:: as any*/),
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "2c005736e2c0884fc20e52993af7c8a4",
    "id": null,
    "metadata": {},
    "name": "ColoursFormQuery",
    "operationKind": "query",
    "text": "query ColoursFormQuery(\n  $primaryColour: String\n  $secondaryColour: String\n) {\n  themePreview(primaryColour: $primaryColour, secondaryColour: $secondaryColour) {\n    ...theme_theme\n  }\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n"
  }
};
})();

(node as any).hash = "638229ec3b5320e895bfc2b5fce3dcb2";

export default node;
