/**
 * @generated SignedSource<<797234b3fa46405a1a13a623e499b911>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ThemeImage = "BADGE" | "LOGO_DARK" | "LOGO_LIGHT" | "REPORT_COVER";
export type OrganisationBrandChangeInput = {
  id: string;
  primaryColour?: string | null | undefined;
  remove?: ReadonlyArray<ThemeImage> | null | undefined;
  secondaryColour?: string | null | undefined;
};
export type ThemeImagesRemoveMutation$variables = {
  input: OrganisationBrandChangeInput;
};
export type ThemeImagesRemoveMutation$data = {
  readonly organisationBrandChange: {
    readonly organisation: {
      readonly " $fragmentSpreads": FragmentRefs<"ThemeImages_organisation">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ThemeImagesRemoveMutation = {
  response: ThemeImagesRemoveMutation$data;
  variables: ThemeImagesRemoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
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
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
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
    "name": "ThemeImagesRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OrganisationPayload",
        "kind": "LinkedField",
        "name": "organisationBrandChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Organisation",
            "kind": "LinkedField",
            "name": "organisation",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "ThemeImages_organisation"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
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
    "name": "ThemeImagesRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OrganisationPayload",
        "kind": "LinkedField",
        "name": "organisationBrandChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Organisation",
            "kind": "LinkedField",
            "name": "organisation",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "uuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Theme",
                "kind": "LinkedField",
                "name": "theme",
                "plural": false,
                "selections": [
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
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "reportCover",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "0b5d5142fa48e31ca65ae9066ffd9c99",
    "id": null,
    "metadata": {},
    "name": "ThemeImagesRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation ThemeImagesRemoveMutation(\n  $input: OrganisationBrandChangeInput!\n) {\n  organisationBrandChange(input: $input) {\n    organisation {\n      ...ThemeImages_organisation\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment ThemeImages_organisation on Organisation {\n  id\n  uuid\n  theme {\n    logoDark\n    logoLight\n    badge\n    reportCover\n  }\n}\n"
  }
};
})();

(node as any).hash = "4c60e11f890f799d1510f9b1a5dab653";

export default node;
